/** Several machines on one input, in lock step. */
package vblank.host.compare;
