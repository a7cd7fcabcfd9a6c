/** Runs the cartridge. {@link vblank.machine.cpu.Cpu} shows a whole pass. */
package vblank.machine.cpu;
