package vblank.net.protocol;

/** Carries texts to one other console, whole and in order, until it breaks. No method waits. */
public interface Connection {
    /** Hears the other end, on the thread that drives the game. */
    interface Listener {
        void received(String text);

        /** The connection has ended, or could not be made. */
        void closed();
    }

    void send(String text);

    /** Ends it, after what has been sent. */
    void close();
}
