/**
 * Drawing. Everything here reads the rules and changes none of them. Positions are blended between the last two updates,
 * so the picture glides at any tick rate.
 */
package vblank.games.skeletonpatrol.view;
