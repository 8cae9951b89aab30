import { Container, Sprite, Texture } from 'pixi.js';

/** Sprites that are placed anew each frame, from a pool. */
export class Layer extends Container<Sprite> {
  #used = 0;

  /** Runs `draw`, and hides whatever it did not place. */
  paint(draw: () => void): void {
    this.#used = 0;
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
    sprite.tint = tint;
    sprite.alpha = alpha;
    sprite.scale.set(1);
    sprite.position.set(snap(x), snap(y));
    return sprite;
  }

  rectangle(x: number, y: number, width: number, height: number, tint: string, alpha = 1): void {
    this.image(Texture.WHITE, x, y, tint, alpha).setSize(
      snap(x + width) - snap(x),
      snap(y + height) - snap(y),
    );
  }
}

/** Text is sharp only on whole device pixels. */
export function snap(length: number): number {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}
