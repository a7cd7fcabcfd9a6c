package vblank.web.patch;

/** The exporter adds these interfaces to the classes that override {@code Object}'s methods. */
public final class Declares {
    private Declares() {}

    public interface ToString {}

    public interface JdkHashCode {}

    public interface OwnHashCode {}
}
