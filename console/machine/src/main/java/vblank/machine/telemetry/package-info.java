/**
 * Measurements. They listen to the machine from outside and never change what it does.
 */
package vblank.machine.telemetry;
