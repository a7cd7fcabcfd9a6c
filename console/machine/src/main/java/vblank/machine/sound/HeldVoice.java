package vblank.machine.sound;

import vblank.api.Sound;
import vblank.api.Voice;

/** A voice as the cartridge holds it. The chip sends its whole state whenever that has changed. */
final class HeldVoice implements Voice {
    private final Sound sound;
    final long number;
    private double volume = 1;
    private double bend = 1;
    boolean stopped;
    boolean unsent = true;

    HeldVoice(Sound sound, long number) {
        this.sound = sound;
        this.number = number;
    }

    @Override
    public void volume(double next) {
        unsent |= SoundChip.level(next) != volume;
        volume = SoundChip.level(next);
    }

    @Override
    public void pitch(double hertz) {
        double next = (hertz > 8 ? Math.min(hertz, 16_000) : 8) / sound.pitch();
        unsent |= next != bend;
        bend = next;
    }

    @Override
    public void stop() {
        unsent |= !stopped;
        stopped = true;
    }

    void describe(Request request, int slot, long dot) {
        request.kind = Request.Kind.VOICE;
        request.dot = dot;
        request.slot = slot;
        request.voice = number;
        request.sound = stopped ? null : sound;
        request.volume = volume;
        request.bend = bend;
    }
}
