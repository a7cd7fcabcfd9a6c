package vblank.games.skirmish.rules;

/** One unit as it stands in one page. Every page has its own object for the same {@link #id}. */
public final class Unit {
    public static final int NOBODY = -1;

    /** The updates from a shot to its hit. */
    public static final int FLIGHT = 8;

    /** The updates for which the fallen keep their slot. It outlasts every shot that was aimed at them. */
    public static final int WRECK_TIME = 32;

    /** Its place in {@link Battle#units}. */
    public final int id;

    public final int side;

    /** Its place in {@link Army#units}. */
    public final int slot;

    public UnitType kind = UnitType.TROOPER;
    public int health;
    public int wreck;
    int born;
    public int x;
    public int y;
    public int dx;
    public int dy;
    public boolean facesLeft;
    public int target = NOBODY;
    int reload;

    /** The damage of the shots that hit in this page, which the next update takes from its health. */
    int wounds;

    public int lastHit;
    public Order order = Order.NONE;

    /** Its own place in the formation around the order's goal. */
    int postX;

    int postY;

    /** Which of its side's commanders it obeys: 0 or 1. */
    public int commander;

    /** The slot of its officer, or {@link #NOBODY}. An officer's is its own. */
    public int leader = NOBODY;

    /** Whether an officer or headquarters is within earshot. */
    public boolean led;

    /** Whether it stands where its side's radio reaches. */
    public boolean radio;

    /** Whether it is a recruit who has yet to reach its officer. */
    boolean joining;

    /** The updates for which it will go on running away. */
    public int panic;

    Unit(int id, int side, int slot) {
        this.id = id;
        this.side = side;
        this.slot = slot;
    }

    public boolean alive() {
        return health > 0;
    }

    /** The updates since it fired. Below {@link #FLIGHT} the shot is in the air. */
    public int sinceShot() {
        return kind.reload - reload;
    }

    public int distanceTo(int toX, int toY) {
        return Grid.length(toX - x, toY - y);
    }

    public boolean within(int distance, Unit other) {
        return Grid.length(other.x - x, other.y - y) <= distance;
    }

    /** Whether it is alive, and is the unit that had this slot in an earlier update. */
    public boolean aliveSince(int tick) {
        return health > 0 && born <= tick;
    }

    /** Whether the whole chain of command reaches it. If not, it fires half as fast. */
    public boolean commanded() {
        return led && radio;
    }

    /** Fills this slot with a fresh unit. */
    void enlist(UnitType newKind, int atX, int atY, int tick) {
        kind = newKind;
        health = newKind.health;
        wreck = 0;
        born = tick;
        x = atX;
        y = atY;
        dx = 0;
        dy = 0;
        facesLeft = side == Army.RED;
        target = NOBODY;
        reload = 0;
        wounds = 0;
        lastHit = Integer.MIN_VALUE / 2;
        order = Order.NONE;
        postX = atX;
        postY = atY;
        commander = 0;
        leader = newKind.isOfficer() ? slot : NOBODY;
        led = true;
        radio = true;
        joining = false;
        panic = 0;
    }

    /** Overwrites every stale value, as a start for the update's changes. */
    void carryOn(Unit was) {
        kind = was.kind;
        health = was.health;
        wreck = was.wreck;
        born = was.born;
        x = was.x;
        y = was.y;
        dx = was.dx;
        dy = was.dy;
        facesLeft = was.facesLeft;
        target = was.target;
        reload = was.reload;
        wounds = was.wounds;
        lastHit = was.lastHit;
        order = was.order;
        postX = was.postX;
        postY = was.postY;
        commander = was.commander;
        leader = was.leader;
        led = was.led;
        radio = was.radio;
        joining = was.joining;
        panic = was.panic;
    }
}
