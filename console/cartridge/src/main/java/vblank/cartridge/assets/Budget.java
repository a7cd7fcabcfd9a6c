package vblank.cartridge.assets;

/** A limit on what a small file may unpack to. Spend first, and take the memory afterwards. */
public final class Budget {
    private final String excess;
    private long left;

    /** The words finish a sentence that begins "With level.tmx". */
    public Budget(long most, String excess) {
        this.left = most;
        this.excess = excess;
    }

    public void spend(long amount, String file) throws AssetException {
        if (amount < 0 || amount > left) {
            throw new AssetException("With " + file + " " + excess);
        }
        left -= amount;
    }
}
