package vblank.net.protocol;

/** Gathers the messages for one connection, so that those of one tick travel together. */
final class Outgoing {
    private final Connection connection;
    private final int longest;
    private final StringBuilder text = new StringBuilder();

    /** @param longest the most bytes that the other end takes at once */
    Outgoing(Connection connection, int longest) {
        this.connection = connection;
        this.longest = longest;
    }

    void add(Message message) {
        String line = message.toString();
        // A letter takes up to three bytes.
        if (3 * (text.length() + 1 + line.length()) > longest) {
            flush();
        }
        text.append(text.isEmpty() ? "" : "\n").append(line);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    void flush() {
        if (!text.isEmpty()) {
            connection.send(text.toString());
            text.setLength(0);
        }
    }

    void close() {
        flush();
        connection.close();
    }
}
