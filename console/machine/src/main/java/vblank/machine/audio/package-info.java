/**
 * The sound chip. The CPU thread stamps requests with virtual time and sends them over a ring buffer; the audio thread
 * mixes them, a refresh at a time, for whoever listens: a speaker, a WAV file or nobody.
 */
package vblank.machine.audio;
