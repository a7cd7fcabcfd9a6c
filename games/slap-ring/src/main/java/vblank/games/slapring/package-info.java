/**
 * Slap Ring: double-buffered state as a timing game. This package holds the cartridge and its scenes, which pass input
 * to the rules and the rules to the view.
 */
package vblank.games.slapring;
