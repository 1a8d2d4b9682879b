import type { Cost } from '@montagu/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { money, sumOf } from '../../controls/figures.js';
import { Empty } from '../../controls/states.js';
import { Table } from '../../controls/table.js';

export function CostLines({ cost }: { cost?: Cost }): ReactNode {
  if (!cost)
    return (
      <Empty title="No prices yet">
        Give them in the <Link href="/stock">stock</Link>.
      </Empty>
    );
  const { lines, total, unpriced, reasons, servings = 1 } = cost;
  const sums = [
    ...lines,
    { name: 'In all', total, unpriced },
    ...(servings === 1 ? [] : [{ name: `Each of ${servings} servings`, total: total / servings, unpriced }]),
  ];
  return (
    <>
      <Table label="Cost of each line" heads={['Ingredient', 'Cost']}>
        {sums.map((sum, index) => (
          <tr key={index}>
            {index < lines.length ? <td>{sum.name}</td> : <th scope="row">{sum.name}</th>}
            <td className={sum.unpriced.length > 0 ? 'warning' : undefined}>{sumOf(sum)}</td>
          </tr>
        ))}
      </Table>
      {unpriced.length > 0 && (
        <p className="small warning">
          Left out: {unpriced.map((name, index) => `${name} (${reasons[index]})`).join('; ')}. Prices come from the{' '}
          <Link href="/stock">stock</Link>.
        </p>
      )}
    </>
  );
}

export function Margin({ cost: { price, margin, targetPrice, unpriced } }: { cost: Cost }): ReactNode {
  return (
    <p role="status">
      {unpriced.length > 0 && (
        <span className="small faint">
          {(margin ?? targetPrice) === undefined
            ? 'A margin needs a price for all but a little salt, pepper or oil.'
            : `Not counting ${unpriced.join(', ')}. `}
        </span>
      )}
      {price !== undefined && margin !== undefined && (
        <>
          At {money(price)}, the margin is <b>{margin.toFixed(1)}%</b>.{' '}
        </>
      )}
      {targetPrice !== undefined && (
        <>
          For the target, sell it at <b>{money(targetPrice)}</b>.
        </>
      )}
    </p>
  );
}
