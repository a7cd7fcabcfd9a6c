package vblank.harness;

import java.util.List;
import java.util.Optional;
import vblank.api.Cartridge;
import vblank.cartridge.rewrite.HelperClasses;
import vblank.host.timeline.Snapshot;
import vblank.machine.model.Program;

/** A cartridge that a test has given as an instance, as it was before it booted. A rewind starts again from this. */
final class Unbooted {
    private final Runnable restore;
    private final Optional<String> obstacle;

    private Unbooted(Runnable restore, Optional<String> obstacle) {
        this.restore = restore;
        this.obstacle = obstacle;
    }

    static Unbooted remember(Cartridge cartridge, Program program) {
        HelperClasses helpers = new HelperClasses(cartridge.getClass());
        Optional<String> late = helpers.initialisedLate();
        if (late.isPresent()) {
            return impossible("the static fields of " + late.get() + " depend on when it is first used");
        }
        List<Class<?>> classes = helpers.withStatics();
        try {
            Snapshot snapshot = Snapshot.of(List.of(cartridge, program), classes);
            return new Unbooted(() -> snapshot.restore(classes), Optional.empty());
        } catch (Snapshot.Impossible e) {
            return impossible(String.valueOf(e.getMessage()));
        }
    }

    private static Unbooted impossible(String why) {
        return new Unbooted(() -> {}, Optional.of(why));
    }

    void requirePossible() {
        if (obstacle.isPresent()) {
            throw new IllegalStateException("this instance cannot be rewound, because " + obstacle.get()
                    + "; a cartridge from TestConsole.load always can");
        }
    }

    void restore() {
        restore.run();
    }
}
