/** Carries the protocol over HTTP and WebSockets. */
package vblank.net.sockets;
