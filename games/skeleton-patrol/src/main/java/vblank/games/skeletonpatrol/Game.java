package vblank.games.skeletonpatrol;

import vblank.api.Console;
import vblank.games.skeletonpatrol.view.Art;
import vblank.kit.SceneStack;

/** What every scene shares. */
record Game(Console console, SceneStack scenes, Art art, Best best) {}
