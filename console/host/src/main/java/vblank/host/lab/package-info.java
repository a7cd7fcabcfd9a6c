/** The lab's instruments, with no Swing. Each turns what it sees of the machine into values for a panel to paint. */
package vblank.host.lab;
