/*
 * The sprite scene in SDL's software blitter, on 8-bit surfaces with one palette. SdlPainter compiles and drives it.
 * It reads the scene as bytes. Then, for each byte n, it draws n pictures and writes the last one's pixels.
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdio.h>

enum { WIDTH = 160, HEIGHT = 120, SIDE = 8, SPRITES = 16, PLACED = 1000, CLEAR = 255 };

int main(void) {
    static struct { Uint8 paper, pixels[SPRITES][SIDE * SIDE], placed[PLACED][3]; } scene;
    if (fread(&scene, sizeof scene, 1, stdin) != 1) return 1;

    SDL_Surface *page = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 8, SDL_PIXELFORMAT_INDEX8);
    SDL_Surface *sprites[SPRITES];
    for (int i = 0; i < SPRITES; i++) {
        sprites[i] = SDL_CreateRGBSurfaceWithFormatFrom(scene.pixels[i], SIDE, SIDE, 8, SIDE, SDL_PIXELFORMAT_INDEX8);
        SDL_SetSurfacePalette(sprites[i], page->format->palette);
        SDL_SetColorKey(sprites[i], SDL_TRUE, CLEAR);
        SDL_SetSurfaceRLE(sprites[i], 1);
    }
    for (int pictures; (pictures = getchar()) != EOF;) {
        while (pictures--) {
            SDL_FillRect(page, NULL, scene.paper);
            for (int i = 0; i < PLACED; i++) {
                SDL_Rect place = {scene.placed[i][1] - SIDE, scene.placed[i][2] - SIDE, SIDE, SIDE};
                SDL_BlitSurface(sprites[scene.placed[i][0]], NULL, page, &place);
            }
        }
        fwrite(page->pixels, WIDTH, HEIGHT, stdout);
        fflush(stdout);
    }
    return 0;
}
