/**
 * Slap Ring: double-buffered state as a timing game. The pattern is in {@code Ring}, {@code Comedian} and {@code Cheek}.
 * {@code Performance} and {@code Rehearsal} are the two sets of rules built on them; the scenes and views only feed
 * those rules input and draw them.
 */
package vblank.games.slapring;
