/**
 * The parts that most games need: menus, dialogue, saves, scores, effects and path-finding. They are ordinary cartridge
 * code. A part that a game uses is packed into its ROM, and costs cycles like the game's own code.
 */
package vblank.parts;
