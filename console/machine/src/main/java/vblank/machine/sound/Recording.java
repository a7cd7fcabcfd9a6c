package vblank.machine.sound;

import vblank.api.Tune;

/**
 * Recorded music, still packed. It never changes. A cartridge cannot name this type, so none of its code runs in the
 * mixer.
 */
public interface Recording extends Tune.Recording {
    /** Samples a second. */
    int rate();

    /** The samples in all, with the channels mixed down to one. */
    int samples();

    /** A decoder for one thread. */
    Decoder open();

    @Override
    default double length() {
        return (double) samples() / rate();
    }

    /** Gives the same samples in whatever order they are asked for, and is quickest going forwards. */
    interface Decoder {
        /** Fills the start of an array with {@code count} samples, all of which lie within the recording. */
        void read(int first, short[] into, int count);
    }
}
