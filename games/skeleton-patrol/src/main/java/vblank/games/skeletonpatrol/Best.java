package vblank.games.skeletonpatrol;

import vblank.api.Memory;

/** The best score, in save RAM. It is stored twice, once inverted, so that stray bytes are not taken for a score. */
record Best(Memory memory) {
    private static final int CHECK = Memory.SAVE + Integer.BYTES;
    private static final int MOST = 999_999;

    int points() {
        int points = memory.peekInt(Memory.SAVE);
        return points >= 0 && points <= MOST && memory.peekInt(CHECK) == ~points ? points : 0;
    }

    void offer(int points) {
        int kept = Math.min(points, MOST);
        if (kept <= points()) return;
        memory.pokeInt(Memory.SAVE, kept);
        memory.pokeInt(CHECK, ~kept);
    }
}
