/** What a cartridge needs of the JVM as a whole, however that was started. */
package vblank.cartridge.jvm;
