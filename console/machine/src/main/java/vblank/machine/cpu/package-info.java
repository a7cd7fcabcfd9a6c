/**
 * The CPU thread: its cycles and their costs, its view of memory, and the two things it waits for, the video thread and the horizon.
 */
package vblank.machine.cpu;
