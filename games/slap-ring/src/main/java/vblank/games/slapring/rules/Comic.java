package vblank.games.slapring.rules;

import java.util.List;

/**
 * The cast, in their order round the ring. Harry's two neighbours have no trick, so a slap never changes on its last
 * step towards him.
 */
public enum Comic {
    HARRY("Harry", 1, ""),
    BALDY("Baldy", 1, ""),
    FLAN("Chef Flan", 1, "Voilà!"),
    GRANNY("Granny", 6, "Manners!"),
    BOBO("Bobo", 8, "Honk!"),
    DITTO("Ditto", 4, "Ditto!"),
    PRESTO("Presto", 10, "Ta-da!"),
    HUSH("Hush", 9, "…"),
    NOPE("PC Nope", 3, "Nope!"),
    TEX("Tex", 2, "Yeehaw!"),
    COD("Cap'n Cod", 2, "Ahoy!"),
    CHUMP("Chump", 1, "");

    public final String billing;
    final int firstAct;

    /** What is said with the trick. */
    public final String cry;

    Comic(String billing, int firstAct, String cry) {
        this.billing = billing;
        this.firstAct = firstAct;
        this.cry = cry;
    }

    /** The answer to a slap, given a throw of the dice from 0 to 11 and whether the ring has room for one more. */
    public List<Swing> answer(Swing felt, int dice, boolean room) {
        boolean half = dice < 6;
        boolean third = dice < 4;
        return switch (this) {
            case HARRY, BALDY, CHUMP -> List.of(felt);
            case FLAN -> List.of(half ? trade(felt, Prop.PIE) : felt);
            case COD -> List.of(half ? trade(felt, Prop.FISH) : felt);
            case TEX -> List.of(half ? trade(felt, Prop.BOOT) : felt);
            case NOPE, GRANNY -> List.of(third ? felt.reversed() : felt);
            case DITTO, BOBO -> half && room ? List.of(felt, felt.reversed()) : List.of(felt);
            case HUSH -> third ? List.of() : List.of(felt);
            case PRESTO -> List.of(felt.with(Prop.ALL.get(dice % Prop.ALL.size())));
        };
    }

    /** Taking his own prop back keeps the ring from filling up with one kind. */
    private static Swing trade(Swing felt, Prop own) {
        return felt.with(felt.prop() == own ? Prop.GLOVE : own);
    }
}
