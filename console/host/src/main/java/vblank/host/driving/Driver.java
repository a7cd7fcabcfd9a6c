package vblank.host.driving;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import vblank.machine.threads.Threads;

/**
 * The thread that drives machines in real time. Any thread may call any public method: each is queued, and carried out
 * in order between two ticks, so a window never waits for a cartridge. The rest belongs to the driving thread.
 */
public abstract class Driver implements AutoCloseable {
    /** How time passes. */
    protected enum Pace {
        STILL,
        REAL_TIME,
        FLAT_OUT
    }

    /** A command that needs the machines to be where they are going. */
    protected interface AtRest extends Runnable {}

    private final BlockingQueue<Runnable> commands = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::drive, "vblank-player");
    private final Pacer pacer = new Pacer(System.nanoTime());
    private volatile long heartbeat;
    private volatile Future<?> search = new CompletableFuture<>();
    private boolean closed;
    protected boolean paused;
    protected double speed = 1;

    /** Moves the machines on by one tick. */
    protected abstract void tick();

    /** Tells the window of what has changed. It is called after every tick and command. */
    protected abstract void publish();

    /** Tells the user that the console itself, not a cartridge, has failed. */
    protected abstract void failed(String notice);

    protected Pace pace() {
        return paused ? Pace.STILL : Pace.REAL_TIME;
    }

    public final void start() {
        thread.setDaemon(true);
        thread.start();
    }

    public final void pause(boolean on) {
        queueUrgent(() -> paused = on);
    }

    public final void togglePause() {
        queueUrgent(() -> paused = !paused);
    }

    /** Sets virtual time over wall time: a fraction, or a whole number. */
    public final void speed(double times) {
        queue(() -> speed = times);
    }

    /** Ends the thread, after the commands that are waiting. */
    @Override
    public void close() {
        queue(() -> closed = true);
        Threads.awaitEnd(thread);
    }

    protected final void queue(Runnable command) {
        commands.add(command);
    }

    /** Queues a command that is not to wait for a long search, and cancels any. */
    protected final void queueUrgent(Runnable command) {
        cancelSearch();
        queue(command);
    }

    final void cancelSearch() {
        search.cancel(false);
    }

    /** Queues a search in place of any other. It has to end soon after its answer has been cancelled. */
    final void queueSearch(Future<?> answer, AtRest command) {
        queueUrgent(command);
        search = answer;
    }

    /** Queues a command that waits while the pace is flat out. So do all that come after it. */
    protected final void queueAtRest(AtRest command) {
        commands.add(command);
    }

    /** Takes the tick that is due, and gives the dot to run to from this one. */
    protected final long nextDot(long dot) {
        return pacer.tick(System.nanoTime(), dot, speed);
    }

    /** Makes the next tick due now. */
    protected final void restartPacing() {
        pacer.restart(System.nanoTime());
    }

    /** How long the present tick or command has taken. Any thread may ask. */
    protected final long nanosInTurn() {
        return System.nanoTime() - heartbeat;
    }

    private void drive() {
        FineTimer timer = new FineTimer();
        while (!closed) {
            publish();
            try {
                turn();
            } catch (InterruptedException e) {
                closed = true;
            } catch (RuntimeException e) {
                paused = true;
                failed("The console stopped: " + e + ". Reset starts it again.");
            }
        }
        timer.close();
    }

    /** Carries out one command or one tick, whichever is due first. */
    private void turn() throws InterruptedException {
        Pace pace = pace();
        Runnable command = switch (pace) {
            case STILL -> commands.take();
            case REAL_TIME -> commands.poll(pacer.untilTick(System.nanoTime()), TimeUnit.NANOSECONDS);
            case FLAT_OUT -> commands.isEmpty() || commands.peek() instanceof AtRest ? null : commands.poll();
        };
        heartbeat = System.nanoTime();
        if (pace != Pace.REAL_TIME) {
            restartPacing();
        }
        if (command != null) {
            command.run();
        } else {
            tick();
        }
    }
}
