package vblank.cartridge.assets.ldtk;

import java.util.List;
import vblank.api.Tile;
import vblank.cartridge.assets.Memo;

/** The tiles that several levels of an LDtk project may share. */
public final class LdtkTiles {
    final Memo<String, List<Tile>> sets = new Memo<>();
    final Memo<List<Object>, Tile> stacks = new Memo<>();
}
