"""What a run has spent, and what it may."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field

from clawartifact.records.base import Record
from clawartifact.records.run import Prices
from clawartifact.records.trace import Usage


def cost(usage: Usage, prices: Prices | None) -> float | None:
    """In US dollars; None unless both the prices and the counts are known."""
    if prices is None or usage.input_tokens is None or usage.output_tokens is None:
        return None
    cached = (usage.cache_read_tokens, prices.cache_read), (usage.cache_write_tokens, prices.cache_write)
    total = usage.input_tokens * prices.input + usage.output_tokens * prices.output
    total += sum((count or 0) * (prices.input if price is None else price) for count, price in cached)
    return round(total / 1e6, 10)


class Spending(Record):
    """What is known to have been spent. Tokens are of every kind, cached ones too."""

    tokens: int = Field(0, ge=0)
    usd: float = Field(0, ge=0)

    @classmethod
    def of(cls, usage: Usage, prices: Prices | None) -> Self:
        counts = usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, usage.cache_write_tokens
        return cls(tokens=sum(count or 0 for count in counts), usd=cost(usage, prices) or 0)

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(tokens=self.tokens + other.tokens, usd=round(self.usd + other.usd, 10))


@dataclass(frozen=True)
class Budget:
    tokens: int | None = None
    usd: float | None = None

    @property
    def limited(self) -> bool:
        return self != Budget()

    def less(self, spent: Spending) -> "Budget":
        return Budget(
            None if self.tokens is None else self.tokens - spent.tokens,
            None if self.usd is None else self.usd - spent.usd,
        )

    def exhausted(self, spent: Spending) -> str | None:
        if self.tokens is not None and spent.tokens >= self.tokens:
            return "the token budget is spent; raise --max-tokens to go on"
        if self.usd is not None and spent.usd >= self.usd:
            return "the cost budget is spent; raise --max-cost to go on"
        return None
