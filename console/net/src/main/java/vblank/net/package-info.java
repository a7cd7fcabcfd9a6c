/** Netplay: hosting a game, and joining one from its link. */
package vblank.net;
