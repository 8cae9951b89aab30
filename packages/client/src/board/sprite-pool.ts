import { Color, Container, Sprite, Texture } from 'pixi.js';

const tints = new Map<string, number>();

/** Pixi would parse the colour again for every sprite of every frame. */
function colourNumber(tint: string): number {
  if (!tints.has(tint)) tints.set(tint, new Color(tint).toNumber());
  return tints.get(tint) as number;
}

/** Sprites that are placed anew each frame, from a pool. */
export class SpritePool extends Container<Sprite> {
  #used = 0;
  #density = 1;

  /** Runs `draw`, and hides whatever it did not place. */
  paint(draw: () => void): void {
    this.#used = 0;
    this.#density = devicePixelRatio;
    draw();
    for (const sprite of this.children.slice(this.#used)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
  }

  image(texture: Texture, x: number, y: number, tint = '#fff', alpha = 1): Sprite {
    const sprite = this.children[this.#used++] ?? this.addChild(new Sprite());
    sprite.visible = true;
    sprite.texture = texture;
    const value = colourNumber(tint);
    if (sprite.tint !== value) sprite.tint = value;
    sprite.alpha = alpha;
    sprite.scale.set(1);
    sprite.position.set(this.#snap(x), this.#snap(y));
    return sprite;
  }

  rectangle(x: number, y: number, width: number, height: number, tint: string, alpha = 1): void {
    this.image(Texture.WHITE, x, y, tint, alpha).setSize(
      this.#snap(x + width) - this.#snap(x),
      this.#snap(y + height) - this.#snap(y),
    );
  }

  #snap(length: number): number {
    return snap(length, this.#density);
  }
}

/** Text is sharp only on whole device pixels. */
export function snap(length: number, density = devicePixelRatio): number {
  return Math.round(length * density) / density;
}
