/**
 * The rules, which run with no screen. Double-buffered state is in {@code Ring}, {@code Comedian} and {@code Cheek}.
 * {@code Performance} and {@code FlagDemo} are built on them.
 */
package vblank.games.slapring.rules;
