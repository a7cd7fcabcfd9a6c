package vblank.studio;

/** The studio's main tabs. Each lists its own kinds of file, and Code lists all that no other room takes. */
public enum Room {
    CODE("Code"),
    SPRITES("Sprites"),
    MAPS("Maps"),
    SOUNDS("Sounds"),
    MUSIC("Music");

    public final String title;

    Room(String title) {
        this.title = title;
    }
}
