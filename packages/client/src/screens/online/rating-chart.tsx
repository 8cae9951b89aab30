import type { RatingChange } from '@mergerace/shared/race/views';
import type { JSX } from 'preact';
import { t } from '../../i18n/online.ts';

const [WIDTH, HEIGHT, LEFT, PADDING] = [640, 180, 52, 12];
const GRID = 100;
const MOST_DOTS = 60;

/** The rating at the start, and after each rated race. */
export function RatingChart({ changes }: { changes: RatingChange[] }): JSX.Element {
  const ratings = [changes[0]?.before ?? 0, ...changes.map(({ after }) => after)];
  const low = Math.ceil(Math.min(...ratings) / GRID - 1) * GRID;
  const high = Math.floor(Math.max(...ratings) / GRID + 1) * GRID;
  const y = (rating: number): number => PADDING + ((HEIGHT - 2 * PADDING) * (high - rating)) / (high - low);
  const points = ratings.map((rating, index) => [
    LEFT + ((WIDTH - LEFT - PADDING) * index) / changes.length,
    y(rating),
  ]);
  return (
    <svg
      class="rating-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t('chart', { from: ratings[0] ?? 0, to: ratings.at(-1) ?? 0 })}
    >
      {[low, (low + high) / 2, high].map((rating) => (
        <>
          <line x1={LEFT} x2={WIDTH} y1={y(rating)} y2={y(rating)} />
          <text x={LEFT - 12} y={y(rating) + 4}>
            {rating}
          </text>
        </>
      ))}
      <polyline points={points.join(' ')} />
      {points.length <= MOST_DOTS && points.map(([cx, cy]) => <circle cx={cx} cy={cy} r="4" />)}
    </svg>
  );
}
