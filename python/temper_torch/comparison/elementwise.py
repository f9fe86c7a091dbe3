"""out = function(alpha1 a, alpha2 b) + beta out."""

from collections.abc import Callable

import torch

from .case import Case, NoPeerError, Reference, random_tensor
from .records import Fields

BINARY: dict[str, Callable[..., torch.Tensor]] = {
    "add": torch.add,
    "mul": torch.mul,
    "min": torch.minimum,
    "max": torch.maximum,
}


class Elementwise(Case):
    def __init__(self, fields: Fields, device: torch.device) -> None:
        super().__init__(fields)
        self.function = fields["function"]
        self.alpha1, self.alpha2, self.beta = fields["alpha1"], fields["alpha2"], fields["beta"]

        def vector() -> torch.Tensor:
            spread = 4 if fields["dtype"] in ("int8", "int32") else 1
            return random_tensor(fields["dtype"], (fields["size"],), (1,), device, spread)

        self.a, self.b, self.output = vector(), vector(), vector()
        self.initial_output = self.output.clone() if self.beta != 0 else None
        self.buffers = [
            self.a if self.function != "set" else None,
            self.b if self.function in BINARY else None,
            self.output,
        ]

    def reference(self) -> Reference:
        if self.function == "set":
            values = torch.full_like(self.output, self.alpha1, dtype=torch.float64)
        else:
            values = self.a.double() * self.alpha1
        if self.function in BINARY:
            values = BINARY[self.function](values, self.b.double() * self.alpha2)
        if self.initial_output is not None:
            values.add_(self.initial_output.double(), alpha=self.beta)
        # Terms may cancel, so the slack follows their size and not the result's.
        largest_term = 8 * (abs(self.alpha1) + abs(self.alpha2) + abs(self.alpha1 * self.alpha2) + abs(self.beta))
        return Reference(values, largest_term * (2**-52 if self.fields["dtype"] == "fp64" else 2**-23))

    def run_peer(self) -> None:
        if self.function == "set" and self.beta == 0:
            self.output.fill_(self.alpha1)
        elif self.function == "scale" and self.beta == 0:
            torch.mul(self.a, self.alpha1, out=self.output)
        elif self.function == "scale" and self.beta == 1:
            self.output.add_(self.a, alpha=self.alpha1)
        elif self.function == "add" and (self.alpha1, self.beta) == (1, 0) and self.alpha2 != 1:
            torch.add(self.a, self.b, alpha=self.alpha2, out=self.output)
        elif self.function == "mul" and self.beta == 1:
            self.output.addcmul_(self.a, self.b, value=self.alpha1 * self.alpha2)
        elif self.function in BINARY and (self.alpha1, self.alpha2, self.beta) == (1, 1, 0):
            BINARY[self.function](self.a, self.b, out=self.output)
        else:
            raise NoPeerError("PyTorch has no one kernel for these scalars")
