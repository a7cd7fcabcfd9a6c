package vblank.machine.sound;

/** Takes the sound chip's requests: a {@link Mixer} that obeys them at once, or a thread that has one. */
@FunctionalInterface
public interface SoundOutput {
    /** Nobody is listening. */
    SoundOutput NONE = request -> true;

    /** The request is the chip's own, and is filled in again afterwards. False if there was no room for it. */
    boolean send(Request request);
}
