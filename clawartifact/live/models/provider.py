"""A provider's model, for the length of one attempt."""

from typing import Any

from clawartifact.live.budget import Budget, Spending
from clawartifact.live.gateway import usage_of
from clawartifact.live.models.anthropic import Anthropic
from clawartifact.live.models.base import ModelError
from clawartifact.live.models.endpoint import Endpoint
from clawartifact.live.models.openai import OpenAI
from clawartifact.records.run import ModelInfo

_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)


class ProviderModel:
    def __init__(self, info: ModelInfo, endpoint: Endpoint, allowance: Budget) -> None:
        self.info, self.endpoint, self.allowance = info, endpoint, allowance
        self.dialect = Anthropic() if info.api == "anthropic" else OpenAI()
        self.spent = Spending()

    def complete(self, request: dict[str, Any], deadline: float) -> dict[str, Any]:
        if reason := self.allowance.exhausted(self.spent):
            raise ModelError("budget", reason)
        body = self.dialect.request(request, self.info.settings) | {"model": self.info.name}
        body = {field: value for field, value in body.items() if value is not None}
        headers = self.dialect.headers(self.endpoint.key.get_secret_value())
        reply = self.endpoint.post(self.dialect.path, headers, body, deadline)
        try:
            completion = self.dialect.completion(reply)
        except _MISSHAPEN:
            problem = f"{self.endpoint.url}: the reply is not one of the {self.info.api} API; check --api"
            raise ModelError("unavailable", problem) from None
        usage = usage_of(completion)
        self.spent += Spending.of(usage, self.info.prices)
        if self.allowance.limited and None in (usage.input_tokens, usage.output_tokens):
            raise ModelError("budget", "the endpoint reports no token counts, so no budget can be kept")
        return completion
