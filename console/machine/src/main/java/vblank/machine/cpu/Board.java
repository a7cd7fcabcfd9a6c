package vblank.machine.cpu;

import vblank.machine.Probe;
import vblank.machine.input.InputQueue;
import vblank.machine.video.Pages;
import vblank.machine.video.VideoChip;

/** The parts that the CPU is wired to. */
public record Board(Timeline timeline, Pages pages, VideoChip video, InputQueue input, Probe probe) {}
