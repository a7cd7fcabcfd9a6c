/** The picture and the sound. These classes read the rules, and no rule depends on them. */
package vblank.games.slapring.view;
