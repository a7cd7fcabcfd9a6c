/** The words that all the chips share: settings, costs, faults, events, the beam's geometry and the probe. */
package vblank.machine.model;
