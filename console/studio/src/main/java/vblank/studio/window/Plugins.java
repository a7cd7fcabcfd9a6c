package vblank.studio.window;

import java.util.List;
import java.util.function.Consumer;
import vblank.studio.Studio;

/** What adds panels to the studio. Each is called once for every game that is opened. */
final class Plugins {
    static final List<Consumer<Studio>> ALL = List.of(ExercisePanel::plugIn);

    private Plugins() {}
}
