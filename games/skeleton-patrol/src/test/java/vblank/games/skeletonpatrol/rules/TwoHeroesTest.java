package vblank.games.skeletonpatrol.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TwoHeroesTest {
    private static Hero join(Stage stage) {
        stage.dungeon.join();
        return stage.dungeon.heroes().get(1);
    }

    @Test
    void neitherCanLeaveTheScreenThatTheyShare() {
        Stage stage = new Stage("@" + ".".repeat(30));
        Hero second = join(stage);

        stage.run(Stage.RIGHT, 300);

        assertEquals(136, stage.hero.x() - second.x(), 1e-6);
    }

    @Test
    void aFallenHeroIsHelpedUpAndTheFloorIsLostOnlyWhenBothAreDown() {
        Stage stage = new Stage("@......");
        Hero second = join(stage);
        Skeleton sentry = stage.run(Stage.RIGHT, 50).sentry(-50, 0);

        stage.until(() -> second.fate() == Hero.Fate.FALLEN).rest(200);
        assertEquals(Hero.Fate.PLAYING, stage.dungeon.fate());
        assertEquals(0, second.hearts());
        sentry.remove();
        stage.run(new Intent(-1, 0, false, false), 45).rest(90);
        assertEquals(2, second.hearts());

        for (Hero hero : stage.dungeon.heroes()) stage.sentry(hero.x - stage.hero.x, 0);
        stage.run(new Intent(-1, 0, false, false), 900);
        assertEquals(Hero.Fate.FALLEN, stage.dungeon.fate());
        assertEquals(1, stage.heard(Event.HeroDied.class).size());
    }

    @Test
    void aKeyThatOneTakesOpensTheDoorAndTheStairsTakeBoth() {
        Stage stage = new Stage("X.", "Dd", "..", "k.", "..", "@.");
        join(stage);
        stage.second = new Intent(0, -1, false, false);

        stage.rest(120);

        assertEquals(Hero.Fate.ESCAPED, stage.hero.fate());
        assertEquals(1, stage.heard(Event.FloorCleared.class).size());
    }
}
