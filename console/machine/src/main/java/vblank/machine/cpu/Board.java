package vblank.machine.cpu;

import vblank.machine.buffering.DisplayController;
import vblank.machine.clock.Scheduler;
import vblank.machine.input.InputQueue;
import vblank.machine.memory.MemoryMap;
import vblank.machine.model.Probe;
import vblank.machine.raster.Rasteriser;
import vblank.machine.sound.SoundChip;

/** The chips that the CPU is wired to, and the probe that observes it. */
public record Board(
        Scheduler scheduler,
        MemoryMap memory,
        Rasteriser screen,
        DisplayController display,
        InputQueue input,
        SoundChip sound,
        Probe probe) {}
