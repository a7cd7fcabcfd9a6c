package vblank.host.driving;

/**
 * Keeps timed waits accurate to a millisecond while it is open. Windows ends them on ticks 15.6 ms apart, which makes
 * the picture stutter and the sound run dry. Java asks for finer ticks, for the whole process, only while some thread
 * is in a {@link Thread#sleep} that is not a multiple of 10 ms.
 */
final class FineTimer implements AutoCloseable {
    static final long SLEEP_MILLIS = 3_600_001;

    final Thread sleeper = new Thread(FineTimer::sleep, "vblank-fine-timer");

    FineTimer() {
        sleeper.setDaemon(true);
        sleeper.start();
    }

    private static void sleep() {
        try {
            while (true) {
                Thread.sleep(SLEEP_MILLIS);
            }
        } catch (InterruptedException closed) {
            // The thread ends.
        }
    }

    @Override
    public void close() {
        sleeper.interrupt();
    }
}
