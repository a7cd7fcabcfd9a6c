/** What a host and its guests say to each other, and when. It knows no socket, thread or wall clock. */
package vblank.net.protocol;
