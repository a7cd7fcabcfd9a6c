package vblank.machine.memory;

/** Hears how one address of the pages comes by its colour. Every call is on the CPU thread, before the thing is done. */
public interface PageWatch {
    /** The cartridge is calling the screen, a canvas or the memory. */
    void called();

    /** The watched address of this page is getting a colour. */
    default void written(byte[] page, byte colour) {}

    /** The writes that follow are a copy of this page. */
    default void copying(byte[] page) {}
}
