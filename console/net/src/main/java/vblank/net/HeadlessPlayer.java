package vblank.net;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import vblank.host.driving.Company;
import vblank.host.driving.Driver;

/** Plays a shared game in real time, with no window. */
public final class HeadlessPlayer extends Driver implements Executor {
    private final CompletableFuture<Void> over = new CompletableFuture<>();
    private final BooleanSupplier interrupted;
    private @Nullable Company company;

    /** @param interrupted whether to leave the game, asked at every tick */
    public HeadlessPlayer(BooleanSupplier interrupted) {
        this.interrupted = interrupted;
    }

    @Override
    public void execute(Runnable action) {
        queue(action);
    }

    /** Returns when the game has ended. The run is then the caller's again. */
    public void play(Company others, Company.SharedRun shared) throws IOException {
        company = others;
        others.begin(shared);
        restartPacing();
        start();
        try {
            over.join();
        } catch (CompletionException e) {
            throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
        } finally {
            close();
        }
    }

    @Override
    protected void tick() {
        nextDot(0);
        if (interrupted.getAsBoolean()) {
            Objects.requireNonNull(company).leave();
        } else {
            Objects.requireNonNull(company).tick(false);
        }
    }

    @Override
    protected void publish() {
        if (Objects.requireNonNull(company).isOver()) {
            paused = true;
            over.complete(null);
        }
    }

    @Override
    protected void failed(String notice) {
        over.completeExceptionally(new IOException(notice));
    }
}
