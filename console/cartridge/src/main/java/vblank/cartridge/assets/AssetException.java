package vblank.cartridge.assets;

/** A file cannot be used. The message names it and is shown to the author as it stands. */
public final class AssetException extends Exception {
    public AssetException(String message) {
        super(message);
    }

    public static AssetException damaged(String name, String why) {
        return new AssetException(name + " is damaged: " + why + ". Export it again.");
    }
}
