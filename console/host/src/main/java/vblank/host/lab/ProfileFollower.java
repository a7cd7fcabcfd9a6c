package vblank.host.lab;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.RomFingerprint;
import vblank.cartridge.source.SourceFiles;
import vblank.host.driving.Launch;
import vblank.host.driving.Player;
import vblank.host.profile.ProfileReplay;
import vblank.machine.input.Script;

/** Profiles the player's run on a thread of its own, so that the game itself runs as it always does. */
public final class ProfileFollower {
    /** A long run is caught up with in steps, each of which is shown. */
    private static final int REFRESHES_A_STEP = 300;

    /** The profile of the first so many of a run's refreshes. */
    public record Result(Profile wholeRun, Profile heaviestFrame, long played, long refreshes, SourceFiles sources) {}

    private final Player player;
    private final Executor window;
    private final Consumer<Result> show;
    private final Consumer<String> refuse;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "vblank-profiler");
        daemon.setDaemon(true);
        return daemon;
    });

    // The window thread's own.
    private CompletableFuture<Boolean> step = CompletableFuture.completedFuture(false);

    // The profiler thread's own.
    private @Nullable ProfileReplay replay;
    private @Nullable SourceFiles sources;
    private @Nullable Launch refused;

    /** The callbacks come on the window's thread. */
    public ProfileFollower(Player player, Executor window, Consumer<Result> show, Consumer<String> refuse) {
        this.window = window;
        this.player = player;
        this.show = show;
        this.refuse = refuse;
    }

    /** Brings the profile up to the present, unless that is under way. */
    public void follow(Launch launch) {
        if (step.isDone() && !thread.isShutdown()) {
            step = player.recording()
                    .thenApplyAsync(
                            text -> text.isPresent() && play(launch, Script.parse(text.get(), "the recording")),
                            thread);
            var unused = step.thenAcceptAsync(
                    more -> {
                        if (more) {
                            follow(launch);
                        }
                    },
                    window);
        }
    }

    private boolean play(Launch launch, Script recording) {
        // Around a reload, the recording may be the other build's.
        if (launch.equals(refused) || !recording.origin().rom().equals(Optional.of(RomFingerprint.of(launch.rom())))) {
            return false;
        }
        try {
            if (replay == null || sources == null || !replay.leadsTo(launch.rom(), recording)) {
                stop();
                sources =
                        new SourceFiles(launch.source(), launch.rom().manifest().id());
                replay = new ProfileReplay(launch.rom(), recording);
            }
            boolean more = replay.play(recording, REFRESHES_A_STEP);
            long length = more ? recording.refreshes().orElse(0) : replay.refreshes();
            Result result = new Result(replay.wholeRun(), replay.heaviestFrame(), replay.refreshes(), length, sources);
            window.execute(() -> show.accept(result));
            return more;
        } catch (LoadException e) {
            refused = launch;
            window.execute(() -> refuse.accept(e.getMessage()));
            return false;
        }
    }

    private void stop() {
        if (replay != null) {
            replay.close();
            replay = null;
        }
    }

    public void close() {
        thread.execute(this::stop);
        thread.shutdown();
    }
}
