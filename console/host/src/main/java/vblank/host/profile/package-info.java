/** Profiles a run by playing it again. */
package vblank.host.profile;
