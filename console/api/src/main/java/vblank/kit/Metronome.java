package vblank.kit;

/**
 * A timer that beats again and again. It never drifts: at 60 updates a second, a period of 1.5 s beats on every 90th
 * update and one of {@code 4.0 / 3} s on every 80th, for ever.
 *
 * <pre>{@code
 * Metronome statue = new Metronome(1.5);
 *
 * for (int beats = statue.update(console.elapsed()); beats > 0; beats--) fire();
 * }</pre>
 */
public final class Metronome {
    private double period;
    private double progress;

    /** Makes a metronome whose first beat is one period, in seconds, from now. */
    public Metronome(double period) {
        this.period = Require.period("A metronome's period", period);
    }

    /** Lets this many seconds pass and returns the beats that fell in them: several, if the step was long. */
    public int update(double elapsed) {
        double periods = progress + Require.seconds("A step", elapsed) / period;
        periods = Periods.snap(Math.min(periods, Integer.MAX_VALUE));
        int beats = (int) periods;
        progress = periods - beats;
        return beats;
    }

    /** How far it is from the last beat to the next, from 0 up to 1. Times the period, that is how late a beat is. */
    public double progress() {
        return progress;
    }

    /** The seconds between two beats. */
    public double period() {
        return period;
    }

    /** Changes the tempo without a jump: {@link #progress} stays where it is. */
    public void setPeriod(double period) {
        this.period = Require.period("A metronome's period", period);
    }

    /** Puts the next beat one whole period from now. */
    public void restart() {
        progress = 0;
    }
}
