package vblank.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** What cartridge.js gives a machine: the page's files, and somewhere for its output to go. */
public interface Browser extends JSObject {
    @Nullable
    Int8Array file(String name);

    /** A refresh's colours, as 0xRRGGBB. */
    void picture(Int32Array colours);

    /** A refresh's sound. */
    void samples(Int16Array samples);

    /** All of save RAM, in hex digits. */
    void saved(String hex);

    /** An event that the player's keys, fingers or gamepads have made, written as in a script. */
    void happened(String event);

    /** For a guest: the run's hash up to the end of a refresh. */
    void hashed(double refresh, String hash);

    void printed(String line);

    void faulted(String description);
}
