"""What the two networks' training has in common."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn


def layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def as_input(pictures: Tensor) -> Tensor:
    """From rows of RGB bytes to what the networks take: planes of numbers from 0 to 255."""
    return pictures.permute(0, 3, 1, 2).float()


def run(network: nn.Module, pictures: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return torch.as_tensor(network(as_input(pictures))).float()


def learn(network: nn.Module, file: Path, steps: int, losses: Callable[[], dict[str, Tensor]]) -> None:
    """Trains the network, unless `file` already has its weights."""
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not file.exists():
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.04, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, steps, pct_start=0.08)
        sums: dict[str, float] = {}
        start = time.monotonic()
        for step in range(1, steps + 1):
            parts = losses()
            optimiser.zero_grad()
            torch.autograd.backward(torch.stack(list(parts.values())).sum())
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            schedule.step()
            sums = {name: sums.get(name, 0) + value.item() for name, value in parts.items()}
            if step % 200 == 0:
                means = ", ".join(f"{name} {total / 200:.3f}" for name, total in sums.items())
                print(
                    f"{file.stem}: {step} of {steps}, {time.monotonic() - start:.0f} s: {means}", flush=True
                )
                sums = {}
        torch.save(network.state_dict(), file)
    network.load_state_dict(torch.load(file))
    network.eval()


def export(network: nn.Module, file: Path, size: int, varying: dict[int, str]) -> None:
    torch.onnx.export(
        network,
        (torch.zeros(1, 3, size, size),),
        file,
        input_names=["pictures"],
        output_names=["answers"],
        dynamic_axes={"pictures": varying},
        dynamo=False,
    )
