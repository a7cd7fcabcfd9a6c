/**
 * The parts of the JDK that TeaVM lacks, or in which it gives other results. Each is written from its specification or its
 * published algorithm. {@code SameJavaIT} compares them, and all of TeaVM's own, with the JDK's.
 */
package vblank.web.jdk;
